// The language of specs (.ltd): TableGen's structure around LLVM's own rule lines.
//
// The grammar knows no rule, opcode or type by name, and takes any statement anywhere. What a name
// means and where a declaration may stand are left to the generator, which can say why.
grammar Ltd;

// Keywords only at the start of their statements, so that specs can have them as names. See Keywords.
tokens { LLVM, TYPE, FEATURE, INSTRUCTION, OPERAND, IMMEDIATE, REGISTERS, IMPORTED, PREDICATE, HELPER }

file : statement* EOF ;

// What -D gives a field.
value : expression EOF ;

block : '{' statement* '}' ;

statement
  : 'include' STRING ';'?                                         # Include
  | LLVM (INT | STRING) ';'                                       # Release
  | TYPE newType (',' newType)* ','? ';'                          # Types
  | FEATURE declared=names (ID implied=names)? ','? ';'           # Features
  | (kind='class' | IMPORTED? kind='def') ID parameters?
      (':' instances)? (block ';'? | ';')                         # Record
  | 'multiclass' ID parameters? block ';'?                        # Multiclass
  | 'defm' ID? ':' instances ';'                                  # Defm
  | 'defvar' ID '=' expression ';'                                # Defvar
  | 'function' ID '(' parameterList? ')' block                    # Function
  | 'var' ID ('=' expression)? ';'                                # Var
  | assignment ';'                                                # Assign
  | 'let' ID '=' expression ';'                                   # Let
  | kind=('node' | 'opcode') ID (',' ID)* ','? ';'                # Opcodes
  | 'node' ID '(' patterns? ')' '=' pattern ';'                   # Node
  | kind=(INSTRUCTION | OPERAND) pasted '(' patterns? ')'
      '=' pattern ',' operand ';'                                 # Instruction
  | IMMEDIATE pasted '=' operand ';'                              # Immediate
  | REGISTERS ID '=' expression ';'                               # Registers
  | kind=(PREDICATE | HELPER) ID '(' (VARIABLE (',' VARIABLE)*)? ')' ';' # Method
  | 'def' ':' ID '<' pattern ',' pattern (',' operand)? '>'
      ('if' expression)? ';'                                      # Rewrite
  | 'handler' ID '=' expression ';'                               # Handler
  | 'foreach' ID '=' expression 'in' statement                    # Foreach
  | 'while' expression (',' assignment)* ','? 'do' statement      # While
  | 'switch' expression '{' arm* '}'                              # Switch
  | kind=('break' | 'continue') ';'                               # Leave
  | 'return' expression? ';'                                      # Return
  | 'unfinished' STRING ';'                                       # Unfinished
  | 'if' expression 'then' statement ('else' statement)?          # If
  | 'assert' expression ',' expression ';'                        # Assert
  | block                                                         # Nested
  | ID '(' expressions? ')' ';'                                   # RuleCall
  | type ID ('=' expression)? ';'                                 # Field
  ;

assignment : ID '=' expression ;

// Between two of these stands 'implies', which is no keyword.
names : ID (',' ID)* ;

newType : ID ('=' ID '<' INT '>')? ;

// The name is 'default', which is no keyword, so that a field may have it.
arm : ('case' expressions | ID) ':' statement* ;

parameters : '<' parameterList? '>' ;

parameterList : parameter (',' parameter)* ','? ;

parameter : type ID ('=' operand)? ;

type : ID ('<' type '>')? ;

instances : instance (',' instance)* ','? ;

instance : ID ('<' (operand (',' operand)* ','?)? '>')? ;

// As in TableGen, a name that is no variable stands for itself.
pasted : ID ('#' (ID | STRING | INT))* ;

patterns : pattern (',' pattern)* ','? ;

// The first that fits is taken, so (i32 -1) is no subtraction.
pattern
  : '(' name patterns? ')' ('[' INT ']')? (':' VARIABLE)?         # NodePattern
  | '[' patterns ']'                                              # ValuesPattern
  | name ':' VARIABLE                                             # TypedPattern
  | operand                                                       # LeafPattern
  ;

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
  | VARIABLE                                                      # Variable
  | name ('(' expressions? ')')?                                  # Reference
  | '(' expression ')'                                            # Parenthesized
  | '[' expressions? ']'                                          # List
  | '{' expressions? '}'                                          # List
  | BANG expressions? ')'                                         # Bang
  | CAST ID '>' '(' expression ')'                                # Cast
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
        | 'mul' | 'ne' | 'not' | 'or' | 'range' | 'sext' | 'shl' | 'size' | 'sra' | 'strconcat'
        | 'sub' | 'substr' | 'tail' | 'xor' | 'zext' ) [ \t]* '('
  ;
CAST : '!cast<' ;
COND : '!cond' [ \t]* '(' ;

ID : [A-Za-z_] [A-Za-z0-9_]* ;
VARIABLE : '$' ID ;
INT : ('0' [xX] [0-9A-Fa-f]+ | '0' [bB] [01]+ | [0-9]+) [uUlL]* ;
STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* '"' ;

LINE_COMMENT : '//' ~[\r\n]* -> skip ;
BLOCK_COMMENT : '/*' .*? '*/' -> skip ;
// No-break spaces come along when rules are pasted from a web page.
SPACE : [ \t\r\n\f\u00A0\uFEFF]+ -> skip ;

// No rule takes these, so the parser reports them in their place.
OPEN_STRING : '"' (~["\\\r\n] | '\\' ~[\r\n])* ;
OPEN_COMMENT : '/*' (~'*' | '*'+ ~[*/])* '*'* EOF ;
STRAY : . ;
