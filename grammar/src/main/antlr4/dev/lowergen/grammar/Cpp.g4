// The C++ that the constructors of LLVM's backends and their helpers are written in.
//
// The parser sees preprocessed tokens, and one piece of a file at a time: a body, a parameter list,
// a declaration. It has no table of types. Where that leaves two readings, the earlier one is taken.
grammar Cpp;

// The preprocessor makes these, where it cannot tell what the compiler would see.
tokens {
  MISSING_INCLUDE, DOUBTFUL_MACRO, UNKNOWN_MACRO, IF_UNKNOWN, ELIF_UNKNOWN, ELSE_UNKNOWN, END_UNKNOWN
}

wholeBody : (':' memberInitializer (',' memberInitializer)*)? block EOF ;
wholeParameters : parameters EOF ;
wholeDeclaration : declaration EOF ;
wholeExpression : expression EOF ;
wholeType : type EOF ;

memberInitializer : name ('(' expressions? ')' | braces) ;

block : '{' (statement | conditional)* '}' ;

conditional : IF_UNKNOWN group (ELIF_UNKNOWN group)* (ELSE_UNKNOWN group)? END_UNKNOWN ;

group : (statement | conditional)* ;

statement
  : block                                                                     # Compound
  | 'if' 'constexpr'? '(' start? condition ')' statement ('else' statement)?  # If
  | 'switch' '(' start? condition ')' statement                               # Switch
  | ('case' expression | 'default') ':'                                       # Label
  | 'for' '(' specifiers (declarator | bindings) ':' expression ')' statement # RangeFor
  | 'for' '(' start expression? ';' expressions? ')' statement                # For
  | 'while' '(' expression ')' statement                                      # While
  | 'do' statement 'while' '(' expression ')' ';'                             # Do
  | word=('break' | 'continue') ';'                                           # Leave
  | 'return' expression? ';'                                                  # Return
  | ('using' | 'typedef') ~';'* ';'                                           # Alias
  | 'static_assert' ~';'* ';'                                                 # Inert
  | ('goto' ID ';' | MISSING_INCLUDE | DOUBTFUL_MACRO)                        # Unreadable
  | start                                                                     # Simple
  ;

start : attribute? ';' | declaration | expressions ';' ;

condition : expression | specifiers declarator '=' expression ;

attribute : '[' '[' ~']'* ']' ']' ;

declaration : specifiers (variable (',' variable)*)? ';' ;

variable : declarator ('=' expression | '(' expressions? ')' | braces)? ;

declarator : indirection* (ID '::')* word=ID bound* ;

bindings : indirection* '[' ID (',' ID)* ']' ;

bound : '[' expression? ']' ;

indirection : ('*' | '&' | '&&') qualifier* ;

specifiers : (qualifier | attribute)* (fundamental+ | structure | tag? name) qualifier* ;

qualifier : 'const' | 'constexpr' | 'static' | 'extern' | 'inline' | 'mutable' | 'virtual' | 'volatile' ;

tag : 'struct' | 'class' | 'enum' | 'typename' ;

fundamental : 'auto' | 'void' | 'bool' | 'char' | 'short' | 'int' | 'long' | 'signed' | 'unsigned' ;

structure : 'struct' ID? '{' (declaration | method)* '}' ;

method : type ('operator' ~'('+ | ID) parameters qualifier* block ;

type : specifiers indirection* ;

parameters : '(' (parameter (',' parameter)*)? ')' ;

parameter : type (ID bound*)? ('=' expression)? ;

name : global='::'? part ('::' part)* ;

part : ID | ID '<' (templateArgument (',' templateArgument)*)? '>' ;

templateArgument : type parameters? | NUMBER | 'true' | 'false' ;

expressions : expression (',' expression)* ;

braces : '{' (expressions ','?)? '}' ;

capture : '=' | '&' | '*'? 'this' | '&'? ID ('=' expression)? ;

expression
  : (NUMBER | CHARACTER | STRING+ | 'true' | 'false' | 'nullptr' | UNKNOWN_MACRO)  # Literal
  | RAW_STRING                                                                # RawString
  | 'this'                                                                    # This
  | name braces                                                               # Construction
  | name                                                                      # Reference
  | braces                                                                    # List
  | '(' expressions ')'                                                       # Parenthesized
  | '[' (capture (',' capture)*)? ']' parameters? qualifier* ('->' type)? block  # Lambda
  | CAST '<' type '>' '(' expression ')'                                      # Cast
  | fundamental '(' expression ')'                                            # Cast
  | 'sizeof' '(' (expression | type) ')'                                      # Sizeof
  | expression '(' expressions? ')'                                           # Call
  | expression '[' expression ']'                                             # Index
  | expression ('.' | '->') 'template'? name                                  # Member
  | expression op=('++' | '--')                                               # Step
  | op=('++' | '--') expression                                               # Step
  | op=('!' | '~' | '-' | '+' | '*' | '&' | 'new' | 'delete' | 'throw') expression  # Unary
  | '(' type ')' expression                                                   # Cast
  | expression op=('*' | '/' | '%') expression                                # Binary
  | expression op=('+' | '-') expression                                      # Binary
  | expression (op='<<' | op='>' shift='>') expression                        # Binary
  | expression op=('<' | '<=' | '>' | '>=') expression                        # Binary
  | expression op=('==' | '!=') expression                                    # Binary
  | expression op='&' expression                                              # Binary
  | expression op='^' expression                                              # Binary
  | expression op='|' expression                                              # Binary
  | expression op='&&' expression                                             # Binary
  | expression op='||' expression                                             # Binary
  // These two have one precedence in C++: 'c ? a : b = 1' assigns to b. The importer refuses that.
  | <assoc=right> expression '?' expression ':' expression                    # Choice
  | <assoc=right> expression op=('=' | COMPOUND_ASSIGNMENT) expression        # Assignment
  ;

CAST : ('static' | 'const' | 'reinterpret' | 'dynamic') '_cast' ;
COMPOUND_ASSIGNMENT : ([-+*/%&|^] | '<<' | '>>') '=' ;

ID : [A-Za-z_$] [A-Za-z0-9_$]* ;
NUMBER : '.'? [0-9] ([eEpP] [-+] | '\''? [A-Za-z0-9_] | '.')* ;
CHARACTER : '\'' (~['\\\n] | '\\' ~'\n')+ '\'' ;
STRING : '"' (~["\\\n] | '\\' ~'\n')* '"' ;
// Only the start: the end repeats the delimiter, which a lexer rule cannot say.
RAW_STRING : ('u8' | [uUL])? 'R"' ~[ ()\\\t\n"]* '(' ;

HASH : '#' ;
PASTE : '##' ;
ELLIPSIS : '...' ;

COMMENT : '//' ~'\n'* | '/*' .*? '*/' ;
NEWLINE : '\n' ;
SPACE : [ \t\f\u000B]+ ;

// Without these, the lexer would look for the same missing end again and again.
UNCLOSED : '/*' ;
STRAY : '"' (~["\\\n] | '\\' ~'\n')* | '\'' (~['\\\n] | '\\' ~'\n')* | . ;
