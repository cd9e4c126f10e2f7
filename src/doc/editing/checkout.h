/* A checkout changes a document and its art one file at a time. What is read meanwhile may be half
 * of one branch and half of another. */

#pragma once

#include <gio/gio.h>

#include "doc/model/project.h"

/* Whether Git is changing the work tree that holds the project. */
gboolean nf_checkout_is_running (const NfProject *project);

/* The project with its art read afresh and followed, for an export that nobody is watching. It is
 * NULL where that art may belong to another version of the document. */
NfProject *nf_checkout_read_art (const NfProject *project, GCancellable *cancellable);
