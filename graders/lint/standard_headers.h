// What the standard libraries declare.
#ifndef DICELAB_LINT_STANDARD_HEADERS_H
#define DICELAB_LINT_STANDARD_HEADERS_H

// Both strings are words separated by spaces. Among the names, a `*` stands for any text, and
// `.name` is a member by which the library is used without being named.
typedef struct {
    const char *titles; // of headers, packages or namespaces; one may be in several rows
    const char *names;
} Declarations;

// Each is ended by a row without titles.
extern const Declarations C_HEADERS[], CPP_HEADERS[], JAVA_PACKAGES[], CSHARP_NAMESPACES[];

#endif
