"""What a recipient can choose in both services, as their forms post it."""

STOP, RESUME = "stop", "resume"
STOP_OTHER, RESUME_OTHER = "stop_other", "resume_other"  # the channel that the link did not come by
