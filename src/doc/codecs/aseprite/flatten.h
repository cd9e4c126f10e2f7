/* One frame of an Aseprite file as a single image. */

#pragma once

#include "doc/codecs/aseprite/file.h"

/* What a file may inflate to, at four bytes a pixel: twice the largest canvas with one layer. */
#define NF_ASE_MAX_MIB 4096

/* Adds to `spent` the pixels of the canvas and of every cel, tileset and group that shows, and
 * fails, before allocating any, if that passes the limit. */
NfImage *nf_ase_flatten (const NfAseFile *file, int frame, gint64 *spent, GError **error);
