# The command line is added here with its first command.
