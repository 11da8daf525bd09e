"""What each command and control does. An action calls the service and answers with a screen."""
