# yaml-language-server: $schema=../../schema/disease.json
name: Acute hemolytic transfusion reaction
synonyms: [AHTR, ABO-incompatible transfusion reaction, mismatched blood transfusion, immediate hemolytic transfusion reaction]
icd10cm: [T80.310, T80.410, T80.910]
expected: 0.000002
ages: {"<15": 0.3, 15-44: 0.7, 45-64: 1, 65+: 2}
usual_ages: {from: 15, to: 84}
urgency: emergency
course: acute
broader: transfusion-reaction
causes:
  disseminated-intravascular-coagulation: 0.15
  acute-tubular-necrosis: 0.25
findings:
  abdominal-pain: 0.15
  agitation: 0.17
  anemia: 0.85
  anorexia: 0.06
  anxiety: 0.25
  arm-pain: 0.15
  back-pain: 0.35
  blood-transfusion: 0.95
  chest-pain: 0.2
  chills: 0.6
  course-days: 0.05
  course-hours: 0.95
  dark-urine: 0.6
  dizziness: 0.18
  dyspnea: 0.3
  exertional-dyspnea: 0.05
  fatigue: 0.2
  fear-of-dying: 0.15
  fever: 0.75
  flank-pain: 0.35
  flushing: 0.2
  gross-hematuria: 0.3
  headache: 0.14
  hemoglobinemia: 0.65
  hemoglobinuria: 0.65
  high-bun: 0.35
  high-creatinine: 0.35
  high-d-dimer: 0.4
  high-ldh: 0.88
  high-transaminases: 0.3
  hyperkalemia: 0.17
  hypotension: 0.45
  hypoxemia: 0.17
  incompatible-crossmatch: 0.75
  jaundice: 0.2
  low-fibrinogen: 0.14
  low-haptoglobin: 0.8
  malaise: 0.38
  myalgia: 0.12
  nausea: 0.25
  oliguria: 0.25
  onset-during-transfusion: 0.88
  pallor: 0.35
  positive-coombs: 0.8
  prolonged-pt: 0.22
  puncture-site-oozing: 0.15
  red-cell-agglutination: 0.2
  red-cell-alloantibodies: 0.25
  rigors: 0.35
  shock: 0.17
  spherocytes: 0.25
  sudden-onset: 0.7
  sweating: 0.15
  tachycardia: 0.7
  tachypnea: 0.35
  thrombocytopenia: 0.25
  unconjugated-hyperbilirubinemia: 0.65
  vomiting: 0.17
