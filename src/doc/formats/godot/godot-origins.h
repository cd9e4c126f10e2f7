/* Puts edits back into the Godot resources, themes and scenes that slices came from. */

#pragma once

#include "doc/formats/interface/writer.h"

/* What became of one of the export's slices. */
typedef struct
{
  gboolean is_back;       /* its origin has been updated, so it needs no file */
  gboolean keeps_filter;  /* its filter was edited, and its origin has no place for that */
  char *origin;           /* from the export's folder; NULL unless the export may update it */
  gboolean is_whole_file; /* its origin is this resource alone, and is of the right kind */
} NfGodotReturn;

/* Adds the updated origins to the export, and returns an NfGodotReturn for each slice. A slice
 * that has another image by now is left to the caller. */
GArray *nf_godot_update_origins (NfExport *export, gboolean is_godot3);
