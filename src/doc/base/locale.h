/* What both programs do first. */

#pragma once

/* Adopts the user's language for messages, and the C locale for numbers in files. */
void nf_locale_init (void);
