/* Generated files for the command line to read. */

#pragma once

#include <glib.h>

/* Fills a new `folder` with a sheet of `count` different panels, each `side` pixels square, as
 * kit.png, and with these descriptions of it: kit.nine.json, kit.xml, kit.tres (a Godot theme),
 * kit.json (an Aseprite sheet) and kit.aseprite. states.xml has each panel twice, as a button's
 * states. A lone panel is also art.bmp, art.jpeg and art.webp. */
void inputs_write_kit (const char *folder, int count, int side);
