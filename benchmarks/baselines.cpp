// The scalar programs that speed is stated against.
