addRegisterClass(MVT::i32, GPR);
