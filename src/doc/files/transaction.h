/* Replaces several files together. Each is written beside its destination, and all are renamed at
 * the end. Freeing a transaction that has not finished leaves everything as it was. */

#pragma once

#include <gio/gio.h>

typedef struct NfTransaction NfTransaction;

NfTransaction *nf_transaction_new (void);
void nf_transaction_free (NfTransaction *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfTransaction, nf_transaction_free)

/* Waits until no other transaction has its turn in `folder`, which is created, and keeps the turn
 * until it is freed. Take several in the order of their paths. Fails only when cancelled. */
gboolean nf_transaction_take_turn (NfTransaction *self,
                                   const char *folder,
                                   GCancellable *cancellable,
                                   GError **error);

/* Adds a destination, whose links have been followed, and creates its folders. */
gboolean nf_transaction_add (NfTransaction *self, const char *path, GError **error);

/* Gives the contents of the destination added at `index`; without them, it is left alone. Threads
 * may do this at once for different destinations. */
gboolean nf_transaction_write (NfTransaction *self, guint index, GBytes *bytes, GError **error);

/* Or else has that destination removed. */
void nf_transaction_remove (NfTransaction *self, guint index);

gboolean nf_transaction_finish (NfTransaction *self, GError **error);
