"""The screens of remote play."""
