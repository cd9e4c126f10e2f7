/* A kit with every kind of widget, for the tests of Godot's themes. */

#pragma once

#include "doc/formats/opening.h"

/* Writes `ui.nine.json`, `sheet.png` and `fonts/font.ttf`, and returns the document's path. No two
 * slices share a colour, and only their borders have a pattern. `without` is a widget to leave out,
 * or NULL. */
const char *write_godot_kit (int scale, const char *without);
