/* One pass over a project's files: it reads again what has been touched, in a thread, and then
 * brings the document into step. watcher.h says when. */

#pragma once

#include "doc/editing/document.h"
#include "doc/project-io/follow.h"

/* What one pass learns and hands to the next. It never changes once that pass is done. */
typedef struct
{
  GHashTable *watched;  /* the paths whose events matter */
  GHashTable *folders;  /* where they are */
  GHashTable *awaiting; /* folders in which any new image matters */
  GHashTable *frames;   /* path → how many it has */
  GHashTable *readings; /* see nf_follower_new */
  GHashTable *listings; /* see nf_find_new_images */
  GHashTable *fonts;    /* path → a digest of what it last held */
} NfFileFacts;

NfFileFacts *nf_file_facts_new (void);
NfFileFacts *nf_file_facts_ref (NfFileFacts *self);
void nf_file_facts_unref (NfFileFacts *self);

typedef struct
{
  NfProject *project;
  GHashTable *touched;
  NfFileFacts *old, *facts;
  gint64 unwatched_since; /* a file that has changed since then counts as touched; or 0 */

  NfFollower *follower;  /* NULL unless an origin has been read */
  GPtrArray *scanned;    /* the project's slices, with their fingerprints brought up to date */
  GPtrArray *new_images; /* paths */
  GPtrArray *damaged;    /* paths */
  GError *damage;        /* of the first of them */
  GBytes *contents;      /* of the document's file, if that was touched */
  gboolean is_deleted;
  gboolean loaded;   /* something was read for the first time */
  gboolean reloaded; /* pixels or the font have changed on disk */
  gboolean reread;   /* an origin has been touched */
} NfRefresh;

/* Takes `touched`, a set of paths. */
NfRefresh *nf_refresh_new (NfDocument *document, GHashTable *touched, NfFileFacts *old);
void nf_refresh_free (NfRefresh *self);

void nf_refresh_run (NfRefresh *self, GCancellable *cancellable);

/* None of it is an edit. `notes` receives what nf_follower_list_notes says. Returns whether the art
 * has changed. */
gboolean nf_refresh_apply (const NfRefresh *self, NfDocument *document, GPtrArray *notes);
