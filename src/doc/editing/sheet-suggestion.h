/* What to suggest when a whole image has been opened as one slice. */

#pragma once

#include "doc/model/project.h"
#include "doc/model/slice-entry.h"

typedef struct
{
  guint n_sprites; /* if it looks like a sheet */
  char *companion; /* a file beside it that already lists its slices, or NULL */
  guint n_listed;
} NfSheetSuggestion;

/* Reads files, so it belongs in a thread. Files among `inputs` are not offered. */
NfSheetSuggestion nf_sheet_suggestion_find (const NfImageSource *source,
                                            const NfImage *image,
                                            const GPtrArray *inputs);
void nf_sheet_suggestion_clear (NfSheetSuggestion *self);

/* An export that updates the engine's file from which the slices came, or NULL. */
NfExportPreset *nf_suggest_update (const NfProject *project);
