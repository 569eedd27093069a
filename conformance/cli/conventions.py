"""What every command keeps to: the default report folder, and the exit status after Ctrl-C."""

REPORT_FOLDER = "conformance-report"
INTERRUPTED = 130
