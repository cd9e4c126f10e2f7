/* One Theme for all of an export's widgets. It refers to the slices' own files where it can, and
 * has a helper where a control needs other margins, or an icon. */

#pragma once

#include "doc/formats/interface/writer.h"

/* Where the theme finds one of the export's slices. */
typedef struct
{
  char *file;          /* from the export's folder; NULL where it is only a part of one */
  gboolean is_sprite;  /* that file may be an AtlasTexture */
  gboolean uses_image; /* set by the theme, where a helper draws from the slice's image */
} NfThemeSlice;

/* The stem of the theme's file, or NULL where the export has none. */
char *nf_theme_choose_stem (const NfExport *export);

void nf_theme_write (NfExport *export, gboolean is_godot3, const char *name, NfThemeSlice *slices);
