/* Lists what may be art, or may describe it, below a folder. Hidden files, linked folders, engines'
 * caches and our own exports are passed over. */

#pragma once

#include <glib.h>

typedef struct
{
  GPtrArray *images;       /* an Android drawable only from its densest folder */
  GPtrArray *descriptions; /* atlases, themes, scenes and style boxes */
} NfFolderListing;

/* Both are paths in natural order. It fails where there are none, or too many. */
gboolean nf_list_folder (const char *folder, NfFolderListing *listing, GError **error);
void nf_folder_listing_clear (NfFolderListing *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfFolderListing, nf_folder_listing_clear)

/* Whether the image lies in one of an Android project's folders for them. */
gboolean nf_is_drawable (const char *path);
