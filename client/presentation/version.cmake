# The version of the library and of the whole game. It is here because this folder also builds alone.
set(forestep_version 0.2.0)
