// LLVM's IR as text, without exceptions, inline assembly and address spaces.
//
// One token decides every choice, so the parser never runs ANTLR's prediction. It builds no lists of
// children either: all that is read from a rule has a label, or is its first token. Each label is a
// field of every tree of its rule, so the rare forms of types and values have rules of their own.
grammar Ir;

// The generator's tokenizer makes these. It leaves out debug records, the definitions of metadata,
// and the comma before an attachment.
tokens {
  GLOBAL,        // @name
  LOCAL,         // %name
  COMDAT,        // $name
  GROUP,         // #0
  LABEL,         // name:
  METADATA,      // !name, !0, !"text", !{...} or !Kind(...)
  INTEGER_TYPE,  // i32
  INTEGER, FLOAT, STRING,
  BYTES,         // c"text"
  WORD,          // any word that is no keyword here, such as a flag or an attribute
  UNSUPPORTED,   // a word that starts what this grammar leaves out
  BODY           // all of a function's braces, which are parsed once the module's names are known
}

// A module is a run of these.
entity
  : 'source_filename' '=' STRING                                              # SourceName
  | 'target' property=('datalayout' | 'triple') '=' content=STRING            # TargetProperty
  | name=LOCAL '=' 'type' ('opaque' | definition=type)                        # TypeDefinition
  | COMDAT '=' WORD WORD                                                      # Comdat
  | 'attributes' name=GROUP '=' '{' attributes+=attribute* '}'                # AttributeGroup
  | name=GLOBAL '='
    ( external=('external' | 'extern_weak') attributes+=attribute* kind=('global' | 'constant') held=type
    | attributes+=attribute*
      ( kind=('global' | 'constant') held=type initializer=value
      | kind='alias' ('void' | type) parameters? ',' (aliasee=typed | computed=expression)
      )
    )
    (',' attributes+=attribute | attachment | GROUP)*                         # Variable
  | kind=('declare' | 'define') attachment* external=('external' | 'extern_weak')?
    before+=attribute* ('void' | result=type) name=GLOBAL inputs=parameters
    after+=attribute* attachment* code=BODY?                                  # Function
  ;

parameters : '(' (items+=parameter (',' items+=parameter)*)? ')' ;

parameter : dots='...' | 'metadata' | of=type attributes+=attribute* name=LOCAL? ;

attribute
  : name=WORD (parenthesized | '=' INTEGER)?
  | name=GROUP
  | name=STRING ('=' content=STRING)?
  | name=('section' | 'partition' | 'code_model') content=STRING
  | name='align' (content=INTEGER | '(' content=INTEGER ')')
  | name='byval' '(' of=type ')'
  ;

parenthesized : '(' (parenthesized | ~('(' | ')'))* ')' ;

attachment : kind=METADATA node=METADATA ;

type
  : ( name=( INTEGER_TYPE | LOCAL | 'half' | 'bfloat' | 'float' | 'double' | 'fp128' | 'x86_fp80'
           | 'ppc_fp128' | 'ptr' )
    | compound=compoundType
    )
    star='*'*
  ;

compoundType
  : '[' count=INTEGER 'x' element=type ']'
  | '{' (fields+=type (',' fields+=type)*)? '}'
  | '<' count=INTEGER 'x' element=type '>'
  | '<{' (fields+=type (',' fields+=type)*)? '}' '>'
  ;

typed : of=type is=value ;

value
  : ( LOCAL | GLOBAL | INTEGER | FLOAT | BYTES | 'true' | 'false' | 'null' | 'undef' | 'poison'
    | 'zeroinitializer' )
  | compound=compoundValue
  ;

compoundValue
  : '[' (items+=typed (',' items+=typed)*)? ']'
  | '{' (items+=typed (',' items+=typed)*)? '}'
  | '<' items+=typed (',' items+=typed)* '>'
  | '<{' (items+=typed (',' items+=typed)*)? '}' '>'
  | 'splat' '(' items+=typed ')'
  | 'blockaddress' '(' function=GLOBAL ',' block=LOCAL ')'
  | computed=expression
  ;

expression
  : 'getelementptr' flags+=flag* '(' of=type (',' operands+=typed)+ ')'
  | cast '(' operands+=typed 'to' of=type ')'
  | binary flags+=flag* '(' operands+=typed ',' operands+=typed ')'
  ;

flag : word=WORD | word=('inrange' | 'syncscope') parenthesized ;

binary
  : 'add' | 'sub' | 'mul' | 'udiv' | 'sdiv' | 'urem' | 'srem' | 'shl' | 'lshr' | 'ashr' | 'and' | 'or'
  | 'xor' | 'fadd' | 'fsub' | 'fmul' | 'fdiv' | 'frem'
  ;

cast
  : 'trunc' | 'zext' | 'sext' | 'fptrunc' | 'fpext' | 'fptoui' | 'fptosi' | 'uitofp' | 'sitofp'
  | 'ptrtoint' | 'ptrtoaddr' | 'inttoptr' | 'bitcast'
  ;

// A BODY is a run of these, in braces.
statement
  : label=LABEL
  | (result=LOCAL '=')? (does=operation | ends=terminator) attachments+=attachment*
  ;

terminator
  : 'ret' ('void' | operand=typed)                                            # Return
  | 'br' ( 'label' targets+=LOCAL
         | operand=typed ',' 'label' targets+=LOCAL ',' 'label' targets+=LOCAL
         )                                                                    # Branch
  | 'switch' operand=typed ',' 'label' targets+=LOCAL
    '[' (cases+=typed ',' 'label' targets+=LOCAL)* ']'                        # Switch
  | 'indirectbr' operand=typed ','
    '[' ('label' targets+=LOCAL (',' 'label' targets+=LOCAL)*)? ']'           # IndirectBranch
  | 'unreachable'                                                             # Unreachable
  ;

operation
  : binary flags+=flag* left=typed ',' right=value                            # Arithmetic
  | ('fneg' | 'freeze') flags+=flag* operand=typed                            # Unary
  | cast flags+=flag* operand=typed 'to' of=type                              # Conversion
  // The last word is the predicate.
  | ('icmp' | 'fcmp') words+=(WORD | 'true' | 'false')+ left=typed ',' right=value  # Comparison
  | 'select' flags+=flag* condition=typed ',' ifTrue=typed ',' ifFalse=typed  # Select
  | 'phi' flags+=flag* of=type
    '[' values+=value ',' blocks+=LOCAL ']'
    (',' '[' values+=value ',' blocks+=LOCAL ']')*                            # Phi
  | 'extractelement' vector=typed ',' index=typed                             # ExtractElement
  | 'insertelement' vector=typed ',' element=typed ',' index=typed            # InsertElement
  | 'shufflevector' first=typed ',' second=typed ',' mask=typed               # Shuffle
  | 'extractvalue' whole=typed (',' indices+=INTEGER)+                        # ExtractValue
  | 'insertvalue' whole=typed ',' part=typed (',' indices+=INTEGER)+          # InsertValue
  | 'getelementptr' flags+=flag* of=type (',' operands+=typed)+               # ElementAddress
  | 'alloca' of=type (',' (count=typed | 'align' alignment=INTEGER))*         # Alloca
  // The flags of an access are its order and its scope, and whether it is volatile.
  | 'load' flags+=flag* of=type ',' address=typed flags+=flag* aligned=align? # Load
  | 'store' flags+=flag* operand=typed ',' address=typed flags+=flag* aligned=align?  # Store
  | 'cmpxchg' flags+=flag* address=typed ',' expected=typed ',' replacement=typed
    flags+=flag+ aligned=align?                                               # CompareExchange
  | 'atomicrmw' words+=(WORD | 'add' | 'sub' | 'and' | 'or' | 'xor' | 'fadd' | 'fsub')+
    address=typed ',' operand=typed flags+=flag+ aligned=align?               # Update
  | 'fence' flags+=flag+                                                      # Fence
  | 'va_arg' list=typed ',' of=type                                           # NextVariadic
  | ('tail' | 'notail')? 'call' before+=attribute* ('void' | result=type) inputs=parameters?
    callee=value '(' (arguments+=argument (',' arguments+=argument)*)? ')'
    after+=attribute* ('[' bundles+=STRING parenthesized (',' bundles+=STRING parenthesized)* ']')?  # Call
  ;

align : ',' 'align' bytes=INTEGER ;

argument : of=type attributes+=attribute* is=value | 'metadata' (note=METADATA | typed) ;
