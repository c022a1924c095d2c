// The language of specs (.ltd): TableGen's structure around LLVM's own rule lines.
//
// The grammar knows no rule, opcode or type by name, and takes any statement anywhere. What a name
// means and where a declaration may stand are left to the generator, which can say why.
grammar Ltd;

file : statement* EOF ;

block : '{' statement* '}' ;

statement
  : 'include' STRING ';'?                                         # Include
  | kind=('class' | 'def') ID parameters?
      (':' instance (',' instance)*)? (block ';'? | ';')          # Record
  | 'multiclass' ID parameters? block ';'?                        # Multiclass
  | 'defm' ID? ':' instance (',' instance)* ';'                   # Defm
  | 'defvar' ID '=' expression ';'                                # Defvar
  | 'let' ID '=' expression ';'                                   # Let
  | kind=('node' | 'opcode') ID (',' ID)* ','? ';'                # Opcodes
  | 'handler' ID '=' expression ';'                               # Handler
  | 'foreach' ID '=' expression 'in' statement                    # Foreach
  | 'if' expression 'then' statement ('else' statement)?          # If
  | 'assert' expression ',' expression ';'                        # Assert
  | block                                                         # Nested
  | ID '(' expressions? ')' ';'                                   # RuleCall
  | type ID ('=' expression)? ';'                                 # Field
  ;

parameters : '<' (parameter (',' parameter)* ','?)? '>' ;

parameter : type ID ('=' operand)? ;

type : ID ('<' type '>')? ;

instance : ID ('<' (operand (',' operand)* ','?)? '>')? ;

expressions : expression (',' expression)* ','? ;

// Comparisons and what binds less tightly. Between angle brackets these need parentheses.
expression
  : operand                                                       # Simple
  | expression op=('<' | '<=' | '>' | '>=') expression            # Logic
  | expression op=('==' | '!=') expression                        # Logic
  | expression op='&&' expression                                 # Logic
  | expression op='||' expression                                 # Logic
  | <assoc=right> expression '?' expression ':' expression        # Conditional
  ;

operand
  : INT                                                           # Int
  | STRING                                                        # String
  | name ('(' expressions? ')')?                                  # Reference
  | '(' expression ')'                                            # Parenthesized
  | '[' expressions? ']'                                          # List
  | '{' expressions? '}'                                          # List
  | BANG expressions? ')'                                         # Bang
  | COND choice (',' choice)* ','? ')'                            # Cond
  | operand ('.' | '->') ID ('(' expressions? ')')?               # Query
  | operand '[' expression ']'                                    # Index
  | op=('!' | '-' | '&') operand                                  # Unary
  | operand op=('*' | '/' | '%') operand                          # Arithmetic
  | operand op=('+' | '-') operand                                # Arithmetic
  | operand op='...' operand                                      # Arithmetic
  | operand op='#' operand                                        # Arithmetic
  ;

choice : expression ':' expression ;

name : ID ('::' ID)* ;

// The parenthesis is part of the token, so that !isTypeLegal(vt) and !sizeIsOdd stay negations.
BANG
  : '!' ( 'add' | 'and' | 'contains' | 'div' | 'empty' | 'eq' | 'filter' | 'foldl' | 'foreach'
        | 'ge' | 'gt' | 'head' | 'if' | 'le' | 'listconcat' | 'listremove' | 'logtwo' | 'lt'
        | 'mul' | 'ne' | 'not' | 'or' | 'range' | 'shl' | 'size' | 'sra' | 'strconcat' | 'sub'
        | 'tail' | 'xor' ) [ \t]* '('
  ;
COND : '!cond' [ \t]* '(' ;

ID : [A-Za-z_] [A-Za-z0-9_]* ;
INT : ('0' [xX] [0-9A-Fa-f]+ | '0' [bB] [01]+ | [0-9]+) [uUlL]* ;
STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"' ;

LINE_COMMENT : '//' ~[\r\n]* -> channel(HIDDEN) ;
BLOCK_COMMENT : '/*' .*? '*/' -> channel(HIDDEN) ;
// No-break spaces come along when rules are pasted from a web page.
SPACE : [ \t\r\n\f\u00A0\uFEFF]+ -> skip ;

// No rule takes these, so the parser reports them in their place.
OPEN_STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* ;
OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'* EOF ;
STRAY : . ;
