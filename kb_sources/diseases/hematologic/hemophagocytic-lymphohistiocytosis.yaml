# yaml-language-server: $schema=../../schema/disease.json
name: Hemophagocytic lymphohistiocytosis
synonyms: [HLH, hemophagocytic syndrome, macrophage activation syndrome, familial hemophagocytic lymphohistiocytosis, secondary HLH]
mondo: MONDO:0015540
icd10cm: [D76.1, D76.2]
prior: 0.000012
ages: {"<15": 2, 15-44: 0.8, 45-64: 0.9, 65+: 1}
urgency: emergency
course: acute
causes:
  disseminated-intravascular-coagulation: 0.22
risks:
  known-blood-cancer: 12
  known-immunocompromise: 5
  known-lupus: 8
  known-hiv: 6
  consanguinity: 5
  recent-viral-illness: 3
findings:
  abdominal-pain: 0.2
  altered-mental-status: 0.25
  anemia: 0.85
  antibiotic-failure: 0.5
  course-days: 0.48
  course-hours: 0.02
  course-months: 0.07
  course-weeks: 0.43
  ebv-dna: 0.32
  edema: 0.18
  extreme-ferritin: 0.8
  fatigue: 0.55
  fever: 0.95
  hemophagocytosis: 0.8
  hepatomegaly: 0.58
  high-creatinine: 0.28
  high-crp: 0.8
  high-d-dimer: 0.82
  high-ferritin: 0.95
  high-fever: 0.7
  high-ldh: 0.9
  high-soluble-il2-receptor: 0.9
  high-transaminases: 0.82
  high-triglycerides: 0.72
  hlh-mutation: 0.15
  hyperbilirubinemia: 0.5
  hypoalbuminemia: 0.65
  hyponatremia: 0.5
  hypotension: 0.22
  ill-appearance: 0.55
  jaundice: 0.32
  leukopenia: 0.68
  low-fibrinogen: 0.55
  low-nk-activity: 0.6
  lymphadenopathy: 0.38
  marked-ldh: 0.5
  marked-thrombocytopenia: 0.52
  multiorgan-failure: 0.22
  neutropenia: 0.5
  pancytopenia: 0.62
  pleural-effusion: 0.22
  prolonged-fever: 0.6
  prolonged-pt: 0.45
  rash: 0.22
  seizure: 0.08
  splenomegaly: 0.75
  tachycardia: 0.65
  thrombocytopenia: 0.9
  weight-loss: 0.22
