/* Text as pixels. The editor supplies it, so that the command line needs no font library. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  /* A new reference to `text` in white on clear, in source pixels; never NULL. Its lines are
   * centred, and wrap at `width` unless that is 0. `size` serves where the document has no font. */
  NfImage *(*render) (gpointer data, const char *text, int size, int width);
  gpointer data;
} NfLettering;
