/* Writes a project as a .nine.json document. */

#pragma once

#include "doc/files/file-set.h"
#include "doc/model/project.h"

/* Gives `project` a font that has no file of the user's, at the size that it has already. It stays
 * in the state folder until saving copies it beside the document. On failure there is no font. */
gboolean
nf_save_set_unsaved_font (NfProject *project, const char *name, GBytes *font, GError **error);

/* Adds the document at `path` to `output`, with a PNG beside it for each pasted image.
 * Returns the project as it will be once that is written. */
NfProject *
nf_save_prepare (const NfProject *project, const char *path, NfFileSet *output, GError **error);

/* Prepares and writes. The project's own document may be replaced, but no other input. */
NfProject *nf_save (const NfProject *project, const char *path, GError **error);

typedef enum
{
  NF_SAVE_NO_FILE,
  NF_SAVE_OWN_FILE,   /* the project's own document, just as it was last read or written */
  NF_SAVE_OTHER_FILE, /* something that saving would destroy */
} NfSaveConflict;

NfSaveConflict nf_save_find_conflict (const NfProject *project, const char *path);

/* A path as it was typed, made to end in .nine.json. */
char *nf_save_complete_name (const char *path);
