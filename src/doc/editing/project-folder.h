/* Keeps a document with its folder, when that or one above it is renamed while it is open. */

#pragma once

#include "doc/editing/document.h"

/* Starts as all zeros. */
typedef struct
{
  char *path;
  char *id;
} NfProjectFolder;

void nf_project_folder_clear (NfProjectFolder *self);

/* Notes which folder the document is in, or relocates it if that has been renamed since the last
 * call. Returns FALSE if the folder is gone, and was not found. */
gboolean nf_project_folder_follow (NfProjectFolder *self, NfDocument *document);

/* For a document whose folder is gone: relocates it to `folder`, if its art has turned up there. */
void nf_project_folder_try (NfProjectFolder *self, NfDocument *document, const char *folder);
