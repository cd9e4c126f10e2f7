/* A folder as an input stands for the images below it. */

#pragma once

#include <glib.h>

/* The paths in `given`, which ends with NULL, with each folder replaced by its images in natural
 * order. Hidden files, linked folders and our own exports are passed over. */
GPtrArray *nf_expand_folders (const char *const *given, GError **error);
