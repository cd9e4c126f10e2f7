/* What a format's reader is given, and how it hands over what it finds. */

#pragma once

#include "doc/json.h"
#include "doc/project.h"

typedef struct NfFormat NfFormat;

/* A file, parsed as far as its format's syntax goes. */
typedef struct
{
  const NfFormat *format;
  char *path, *folder; /* absolute */
  GBytes *bytes;
  const char *text;
  cJSON *json;
} NfInput;

void nf_input_free (NfInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfInput, nf_input_free)

/* One file being read. The caller puts the file's name before a reader's errors. */
typedef struct
{
  const NfInput *input;
  NfProject *project;    /* what this file holds */
  GPtrArray *borderless; /* those of its slices whose borders are to be detected */
} NfImport;

typedef enum
{
  NF_BORDERS_GIVEN,
  NF_BORDERS_UNKNOWN,
} NfBorders;

/* Adds a slice from another tool's file, reading its image if need be. A rectangle of all zeros
 * means the whole image. Numbers that overrun are cut down and reported. */
gboolean nf_import_add (NfImport *self,
                        const char *name,
                        const NfSource *source,
                        const NfSlice *settings,
                        NfBorders borders,
                        GError **error);

/* Fails if the file may not have `count` slices. */
gboolean nf_import_check_count (gsize count, GError **error);

/* Tells the user of something that was left out or corrected. The file's name is put before it. */
void nf_import_note (NfImport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
