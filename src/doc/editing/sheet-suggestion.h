/* What to suggest when a whole image has been opened as one slice. */

#pragma once

#include "doc/model/project.h"

typedef struct
{
  guint n_sprites;   /* if it looks like a sheet */
  gboolean is_strip; /* they are the states of one control */
  char *companion;   /* a file near it that already lists its slices, or NULL */
  guint n_listed;
} NfSheetSuggestion;

/* Whether the project is only the slice's image, just opened. Another file may then know more. */
gboolean nf_is_lone_image (const NfProject *project, const NfSliceEntry *slice);

/* Reads files, so it belongs in a thread. */
NfSheetSuggestion nf_sheet_suggestion_find (const NfProject *project,
                                            const NfSliceEntry *slice,
                                            const NfImage *image);
void nf_sheet_suggestion_clear (NfSheetSuggestion *self);
