"""The Discord side: commands, controls, direct messages and delivery."""
