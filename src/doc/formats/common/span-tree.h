/* A parsed text whose every key and value is a span of it, so that one value can be replaced and
 * every other byte kept. The text must outlive the tree. */

#pragma once

#include "doc/base/text.h"

typedef struct NfSpanNode NfSpanNode;

struct NfSpanNode
{
  NfSpan key;
  NfSpan value; /* as written, with any quotes or brackets; it covers the children */
  NfSpanNode *children, *last_child, *next;
};

/* Adds a node after the children of `parent`, or makes a root where that is NULL. */
NfSpanNode *nf_span_node_new (NfSpanNode *parent, NfSpan key);
void nf_span_node_free (NfSpanNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfSpanNode, nf_span_node_free)

/* The first child with this key, or NULL. `self` may be NULL. */
const NfSpanNode *nf_span_node_find (const NfSpanNode *self, const char *key);

/* Reads the number under `key`, and leaves `value` as it is where there is no such key. `text` is
 * what was parsed: errors give the place in it. */
gboolean nf_span_node_get_number (
  const NfSpanNode *self, const char *key, const char *text, double *value, GError **error);

/* A key or a value as text, with its quotes and escapes undone. An absent one is empty. */
char *nf_span_unquote (NfSpan span);

/* The same for the value of `self`, which may be NULL. */
char *nf_span_node_dup_string (const NfSpanNode *self);

/* Just past the string that opens at `quote`, or NULL if it never closes. Within double quotes a
 * backslash escapes, and within single ones the quote is doubled. */
const char *nf_skip_quoted (const char *quote);
