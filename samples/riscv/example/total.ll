target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown"

define i64 @total(ptr %values, i32 %count, i32 %limit) #0 {
entry:
  %cmp10 = icmp sgt i32 %count, 0
  br i1 %cmp10, label %for.body, label %for.cond.cleanup

for.cond.cleanup:
  %sum.0.lcssa = phi i64 [ 0, %entry ], [ %sum.1, %for.body ]
  ret i64 %sum.0.lcssa

for.body:
  %i.012 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %sum.011 = phi i64 [ %sum.1, %for.body ], [ 0, %entry ]
  %arrayidx = getelementptr inbounds i16, ptr %values, i32 %i.012
  %0 = load i16, ptr %arrayidx, align 2
  %conv = sext i16 %0 to i32
  %cmp1 = icmp slt i32 %conv, %limit
  %conv4 = sext i16 %0 to i64
  %add = select i1 %cmp1, i64 %conv4, i64 0
  %sum.1 = add nsw i64 %add, %sum.011
  %inc = add nuw nsw i32 %i.012, 1
  %exitcond.not = icmp eq i32 %inc, %count
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body
}

attributes #0 = { "target-features"="+m" }
