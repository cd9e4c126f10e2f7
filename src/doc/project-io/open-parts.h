/* Opens many files at once, each as a project of its own. */

#pragma once

#include "doc/project-io/open.h"

/* With neither member, the file had nothing to say. */
typedef struct
{
  NfProject *project;
  GError *error;
  gboolean is_named; /* it was given, and not found in a folder */
} NfPart;

GArray *nf_parts_new (void);

/* Adds a part for each path. It fails only when cancelled. */
gboolean
nf_open_parts (const GPtrArray *paths, const NfOpenOptions *options, GArray *parts, GError **error);

/* The path of Unity's file about the texture `image`, or NULL where there is none. */
char *nf_find_texture_meta (const char *image);
