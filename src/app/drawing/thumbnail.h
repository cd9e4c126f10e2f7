/* A part of an image, fitted into the widget over a checkerboard. */

#pragma once

#include <gtk/gtk.h>

#include "doc/image/image.h"

#define NF_TYPE_THUMBNAIL (nf_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (NfThumbnail, nf_thumbnail, NF, THUMBNAIL, GtkWidget)

/* A square one. */
gpointer nf_thumbnail_new (int side);

/* These show nothing for a NULL image. */
void nf_thumbnail_show (NfThumbnail *self, const NfImage *image, NfRect part);
void nf_thumbnail_show_whole (NfThumbnail *self, const NfImage *image);

/* Outlines an array of slices on it, or none for NULL. */
void nf_thumbnail_outline (NfThumbnail *self, GPtrArray *slices);
