target triple = "powerpc-unknown-linux-gnu"

define dso_local noundef i32 @next$item(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 4, !tbaa !0
  %3 = add nsw i32 %2, 1
  ret i32 %3
}

attributes #0 = { nofree norecurse nosync memory(argmem: read) "an-idea-from-next-year"="yes" }
!0 = !{!"int"}
