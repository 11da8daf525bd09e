"""War, peace, status, conquest and the Native nations."""
