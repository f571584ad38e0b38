creatinine-unresponsive-to-volume:
  name: Creatinine unresponsive to volume expansion
  kind: routine-test
  background: 0.001
  wordings: ["creatinine {rose|rising|worsened} despite {albumin|fluids|hydration}", "renal function worsened despite {albumin|fluids}", "unresponsive to {albumin|volume} {challenge|expansion}"]
biliary-contrast-leak:
  name: Leak of contrast or tracer from the bile ducts
  kind: costly-test
  background: 0.0001
  wordings: ["{extravasation|leak} cystic duct stump", "{HIDA|ERCP|cholangiogram} {extravasation|leak}", "bile duct contrast extravasation", "bilious {ascites|aspirate}"]
