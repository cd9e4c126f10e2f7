/* Names that are unique, and legal where they are going. */

#pragma once

#include <glib.h>

/* A set of names in use. */
typedef struct NfNames NfNames;

NfNames *nf_names_new (void);
void nf_names_free (NfNames *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfNames, nf_names_free)

/* Takes `wanted`, or else the first free one of `wanted-2`, `wanted-3` and so on. The result
 * belongs to the set. */
const char *nf_names_claim (NfNames *self, const char *wanted);

/* Marks `name` as in use, whether or not it was. */
void nf_names_reserve (NfNames *self, const char *name);

/* The rules of one kind of name. */
typedef struct
{
  char *(*sanitize) (const char *name); /* a legal name, never empty */
  char separator;                       /* goes before a suffix */
  const char *const *reserved;          /* ends with NULL; may be NULL */
  gboolean is_case_sensitive;
} NfNameStyle;

/* ASCII letters, digits and single inner underscores. It may start with a digit. */
char *nf_sanitize_word (const char *name);

/* A file's stem that is legal on Linux, macOS and Windows, and is not hidden. */
char *nf_sanitize_file (const char *name);

extern const NfNameStyle nf_file_names;

/* The same, but adding ".png" never makes it the name of a nine-patch. */
extern const NfNameStyle nf_image_names;

/* A legal name for each of `names`, no two alike, by default in any letter case. Where several
 * spell the same, all but one get a suffix made from their own text, so the order of `names` does
 * not matter. */
GPtrArray *nf_names_map (const GPtrArray *names, const NfNameStyle *style);

/* The same, but none is among `others`, which may be NULL. */
GPtrArray *
nf_names_map_apart (const GPtrArray *names, const NfNameStyle *style, const GPtrArray *others);

/* Orders `button2` before `button10`, ignoring ASCII case, and alike in every locale. */
int nf_compare_names (const char *a, const char *b);
void nf_sort_names (GPtrArray *names);

/* `count` names for a message. Those after the first `limit` are only counted, and never read. */
char *nf_list_first_names (const char *const *names, guint count, guint limit);

/* The same for an array of them. */
char *nf_list_names (const GPtrArray *names, guint limit);
