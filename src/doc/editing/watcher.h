/* Keeps a document's images in step with their files, reading off the main thread.
 *
 * It emits "reloaded" after art has changed on disk, and "outdated" when the document's own file
 * is no longer what was last read or written. "damage-changed" brings the GError of an image that
 * has become unreadable and stayed so, or NULL once none is. "failed" brings the GError of a folder
 * that cannot be watched. */

#pragma once

#include "doc/editing/project-folder.h"

#define NF_TYPE_WATCHER (nf_watcher_get_type ())
G_DECLARE_FINAL_TYPE (NfWatcher, nf_watcher, NF, WATCHER, GObject)

NfWatcher *nf_watcher_new (NfDocument *document);

NfProjectFolder *nf_watcher_get_folder (NfWatcher *self);

/* How many frames the source's file has, as far as is known yet. */
int nf_watcher_count_frames (NfWatcher *self, const NfImageSource *source);

/* Whether files are being read, or are about to be. */
gboolean nf_watcher_is_busy (NfWatcher *self);
