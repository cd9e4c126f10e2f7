/* Keeps a document in step with its files, reading off the main thread. It emits:
 *
 * - "reloaded" after art has changed on disk, and all has been quiet since;
 * - "outdated" when the document's own file differs from what was last read or written, or no
 *   longer does;
 * - "damage-changed" with the GError of an image that has stayed unreadable, or NULL once none is;
 * - "failed" with the GError of a folder that cannot be watched;
 * - "noted" with an array of sentences about origins that cannot be followed, which may be empty;
 * - "neighbors-changed" when there are more or fewer new images. */

#pragma once

#include "doc/editing/project-folder.h"

#define NF_TYPE_WATCHER (nf_watcher_get_type ())
G_DECLARE_FINAL_TYPE (NfWatcher, nf_watcher, NF, WATCHER, GObject)

NfWatcher *nf_watcher_new (NfDocument *document);

/* Has "reloaded" emitted once all is quiet, for a document that has itself been read again. */
void nf_watcher_note_reload (NfWatcher *self);

NfProjectFolder *nf_watcher_get_folder (NfWatcher *self);

/* How many frames the source's file has, as far as is known yet. */
int nf_watcher_count_frames (NfWatcher *self, const NfImageSource *source);

/* The paths of images that have turned up in the kit's folder, then NULL. */
const GPtrArray *nf_watcher_get_new_images (NfWatcher *self);

/* Whether the art on disk may belong to another version of the document. */
gboolean nf_watcher_is_outdated (NfWatcher *self);

/* Whether files are being read, or are about to be. */
gboolean nf_watcher_is_busy (NfWatcher *self);
