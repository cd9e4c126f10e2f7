/* The types of image that gdk-pixbuf's installed loaders decode for us. */

#pragma once

#include "doc/image/image.h"

#define NF_PIXBUF_SUFFIXES ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp", ".svg"

/* A TGA has no signature, so ask this after every type that has one. */
gboolean nf_pixbuf_sniff (GBytes *bytes);

/* The picture in `bytes`, which the above must accept. An animation gives its first frame. */
NfImage *nf_pixbuf_decode (GBytes *bytes, GError **error);
gboolean nf_pixbuf_is_animated (GBytes *bytes);
