# yaml-language-server: $schema=../../schema/disease.json
name: Thrombotic thrombocytopenic purpura
synonyms: [Moschcowitz syndrome, TTP]
mondo: MONDO:0018896
icd10cm: [M31.19, M31.10]
icd9cm: ["446.6"]
expected: 0.00002
ages: {"<15": 0.1, 15-44: 1.2, 45-64: 1, 65+: 0.5}
sexes: {male: 1, female: 2.2}
urgency: emergency
course: acute
causes:
  acute-myocardial-infarction: 0.04
  ischemic-stroke: 0.1
  transient-ischemic-attack: 0.07
risks:
  african-ancestry: 3
  antiplatelet-use: 2
  calcineurin-inhibitor-use: 8
  known-hiv: 6
  known-lupus: 12
  obesity: 1.5
  postpartum: 5
  pregnancy: 3
  recent-infection: 2
findings:
  abdominal-pain: 0.2
  abdominal-tenderness: 0.025
  agitation: 0.025
  altered-mental-status: 0.5
  anemia: 0.985
  aphasia: 0.025
  bruising: 0.5
  chest-pain: 0.025
  coma: 0.025
  confusion: 0.5
  conjunctival-pallor: 0.5
  course-days: 0.8
  course-hours: 0.2
  course-weeks: 0.2
  dark-urine: 0.2
  diarrhea: 0.025
  dizziness: 0.2
  dysarthria: 0.025
  dyspnea: 0.2
  elevated-blood-pressure: 0.2
  epistaxis: 0.025
  fatigue: 0.8
  fever: 0.5
  flow-murmur: 0.025
  fluctuating-cognition: 0.2
  focal-deficit: 0.2
  generalized-weakness: 0.5
  gum-bleeding: 0.025
  headache: 0.5
  hematuria: 0.5
  hemiparesis: 0.025
  hemoglobinuria: 0.025
  high-bun: 0.5
  high-creatinine: 0.5
  high-fever: 0.025
  high-ldh: 0.985
  high-rdw: 0.2
  high-troponin: 0.2
  jaundice: 0.5
  lethargy: 0.2
  leukocytosis: 0.025
  low-adamts13: 0.985
  low-gfr: 0.025
  low-haptoglobin: 0.8
  malaise: 0.2
  marked-thrombocytopenia: 0.985
  menorrhagia: 0.025
  microscopic-hematuria: 0.2
  nausea: 0.2
  nucleated-red-cells: 0.025
  oliguria: 0.025
  pallor: 0.5
  palpitations: 0.025
  paresthesia: 0.025
  personality-change: 0.025
  petechiae: 0.5
  postictal-state: 0.025
  prolonged-bleeding-time: 0.2
  proteinuria: 0.5
  purpura: 0.5
  rash: 0.2
  reticulocytosis: 0.8
  schistocytes: 0.985
  seizure: 0.2
  severe-anemia: 0.5
  severe-thrombocytopenia: 0.5
  tachycardia: 0.5
  thrombocytopenia: 0.985
  transient-deficit: 0.025
  unconjugated-hyperbilirubinemia: 0.8
  visual-disturbance: 0.2
  vomiting: 0.2
