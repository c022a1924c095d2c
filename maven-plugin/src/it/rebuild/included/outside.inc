addRegisterClass(MVT::f32, FPR);
