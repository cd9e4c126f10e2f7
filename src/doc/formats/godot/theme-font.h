/* A Theme's default font. */

#pragma once

#include "doc/formats/godot/godot-resources.h"
#include "doc/formats/godot/theme-merge.h"

/* Adds the export's font, if it has one, and the files for that. */
void nf_theme_add_font (NfTheme *theme, NfExport *export);

/* Gives the project the font of the Theme `resource`, where that is a TrueType or OpenType file. */
void nf_theme_read_font (NfImport *import, NfResources *resources, const NfSpanNode *resource);
