/* Brings tied slices into step with their origins. Every load does, and so does the editor when a
 * file changes. */

#pragma once

#include "doc/project-io/reading.h"

typedef struct NfFollower NfFollower;

/* Reads the project's origins, so it belongs in a thread. `readings` is a table from paths to
 * NfReading: those in it are taken to be current, and the others are added. It may be NULL. */
NfFollower *nf_follower_new (const NfProject *project, GHashTable *readings);
void nf_follower_free (NfFollower *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfFollower, nf_follower_free)

/* An NfStateMap, whose `data` is the follower, for the project's state, or any earlier or later
 * one. It reads no file. */
NfState *nf_follower_map (const NfState *state, gpointer data);

/* The slices that are new in the origins, as many as there is room for after `count` others. Their
 * names differ from those in every state that has been mapped. */
GPtrArray *nf_follower_list_joined (NfFollower *self, guint count);

/* Adds a sentence for each origin that is gone, or has more slices than there is room for. */
void nf_follower_list_notes (const NfFollower *self, GPtrArray *notes);

/* All of it for a project that has just been read, and a look at its plain sheets. */
void nf_follow (NfProject *project);
