"""One module a font, so that a handheld loads only those that suit its panel."""
