format: 1
seed: 7
identity:
  name: Mateo Kowalski
  voice: plain
  home: 406 Kestrel Rd
  hometown: Millbrook
people:
  partner: Jordan Ibarra
  sister: Sofia Kowalski
  brother: Marcus Kowalski
  mother: Rosa Kowalski
  father: Henry Kowalski
  niece: Mia Kowalski
  best_friend: Bianca Rahman
  manager: Dana Jansen
  dentist: Dr. Neil Castillo
  doctor: Dr. Martin Chen
  gift_reminder_days: 5
  colleague_gift_card: 1000
  colleague_gift_design: Bouquet
  tradespeople_label: Services
  tradespeople_ringtone: Marimba
  plant_sitter: Cousin
  brunch_group: 2
  family_photo_audience: Close friends
work:
  employer: Corvid Analytics
  client_city: Boston
  catch_up_time: '16:30'
  catch_up_minutes: 15
  focus_time: '10:00'
  focus_color: Orange
  review_time: '14:30'
  review_minutes: 30
  review_room: Hawthorn Room
  client_label: Follow up
  client_ringtone: Sonar
  update_reader: 0
  update_copy: 5
  expenses_contact: 1
  cost_code: Atlas
  planning_notebook: Personal
  planning_reader: 2
  planning_editable: false
  team_channel: '#team-delta'
  weekly_update_channel: '#project-pulse'
  weekly_update_tag: 3
  slides_reviewer: 7
  spreadsheet_reviewer: 4
  day_off_cover: 2
  day_off_notice_days: 2
  day_off_notice_time: '16:30'
  lunch_status_emoji: Noodles
  lunch_status_minutes: 45
  request_list: Deadlines
  request_priority: High
routine:
  handyman: Hal Brandt
  workday_alarm: 06:45
  former_workday_alarm: 06:15
  weekend_alarm: 08:45
  alarm_sound: Harbor Bells
  snooze: 5
  early_start_lead: 75
  timer_sound: Radar
  weekend_grocery_window: '10:00'
  weekday_grocery_window: '20:00'
  sunday_park: Willow Lake
  cafe_list: Favorites
  walk_spot: clock tower
  walk_time: 09:30
  reading_notebook: Ideas
  reading_note_color: Lemon
  parking_notebook: Projects
  parking_note_color: Sky
  recycling_day: Wednesday
  recycling_reminder: '21:30'
  chore_list: Admin
  errand_reminder: 08:15
  errand_list: Home
  postpone_days: 3
food:
  workday_cafe: Station Arcade
  workday_drink: Mocha
  coffee_size: Medium
  coffee_milk: Whole milk
  coffee_syrup: Hazelnut
  weekend_cafe: Clock Tower
  weekend_drink: Cappuccino
  weekend_pastry: Banana Bread
  dinner_restaurant: Umi Bento Bar
  dinner_dish: Spicy Tuna Roll
  dinner_tip: 400
  lunch_restaurant: Miller's Deli
  lunch_dish: Chicken Pesto Wrap
  lunch_tip: 300
  milk: Almond Milk
  bread: Whole Wheat Bread
  eggs: Pasture-Raised Eggs
  produce_range: Organic
  photo_filter: Amber
  photo_audience: Everyone
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Osteria Luca
  saturday_seating: Booth
  former_lunch_restaurant: Hinoki Counter
  lunch_restaurant: Tinto
  lunch_time: '12:30'
  lunch_seating: Patio
  brunch_restaurant: Sunday Best
  brunch_time: '10:30'
  brunch_seating: Bar
transport:
  former_commute: Transit
  commute: Bike
  weekend_mode: Drive
  route_rule: Shortest
  gas_money: 600
  daytime_ride: XL
  former_night_ride: Saver
  night_ride: Premium
  airport_ride: Electric
  airport_card: Debit
  driver_tip: 20
travel:
  vacation_cards: Debit
  bank_alerts: Text message
  work_airline: Bluecrest
  work_departure: Afternoon
  work_fare: Premier
  work_bags: 2
  leisure_flight: Cheapest nonstop
  leisure_fare: Flex
  leisure_bags: 0
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Ardell
  work_room: Classic Queen
  work_hotel_rate: Breakfast
  leisure_hotel: Lowest price
  leisure_hotel_rate: Flexible
  room_request: Feather-free bedding
  posted_shot: Park
  photo_filter: Amber
  photo_audience: Followers
  photo_tag: Best friend
  train_out_hour: 10
  train_back_hour: 15
  train_class: Standard
  train_ticket: Anytime
  train_seat: Solo
  train_coach: Quiet
shopping:
  substitutions: Cheapest swap
  grocery_handoff: Hand it to me
  coffee: Solana Colombian Coffee
  coffee_bags: 1
  coffee_destination: Home
  parcel_destination: Work
  shipping_speed: Standard
  gadget_brand: Nimbus
  gadget_color: Navy
  clothing_size: XL
  gift_wrap: Fabric pouch
money:
  rent: 197500
  rent_account: Joint Checking
  power_account: Joint Checking
  savings_goal: Down Payment
  saving: 22500
  card_plan: Half the statement
  card_account: Joint Checking
  relative_helped: Brother
  family_account: Everyday Checking
  coffee_top_up: 2500
  coffee_top_up_card: Credit
  gas_funding: Credit
  coworker_audience: Private
  friend_audience: Public
  partner_power_share: 25
  cash_out_speed: Standard
communication:
  auto_reply_audience: People I have written to
  bills_folder: Money
  landlord_folder: Paperwork
  repairs_copy: Partner
  work_trip_check_in: Sister
  vacation_check_in: Best friend
  call_time: 08:00
  family_reaction: Laugh
  friends_reaction: Clap
  comment_emoji: Sparkles
  late_message_time: 08:30
  kudos_reaction: Thumbs up
entertainment:
  book_club_time: '14:30'
  sleep_playlist: Deep Rest
  sleep_timer: 15
  sleep_device: Pillow Pod
  after_work_playlist: Easy Does It
  weekend_playlist: Simmer
  speaker: Study speaker
  favorite_artist: Otis Marlowe Trio
  music_quality: Low
  playlist_visibility: Private
  jazz_playlist: Shoebox
  electronic_playlist: Good Stuff
  recipe_collection: Keepers
  travel_collection: Someday soon
  cinema: The Roxy
  film_format: Standard
  cinema_row: Row E
  cinema_snack: Nachos
  concert_section: Side boxes
  current_show: Road Work Ahead
  finished_show: Harbor Precinct
  series_subtitles: English CC
  foreign_audio: Original
  foreign_subtitles: Spanish
  favorite_genre: Comedy
  movie_quality: 480p
  episode_quality: 4K
  rental_quality: HD
  rental_card: Credit
health:
  dental_practice: Harbor Dental Care
  clinic: Linden Family Practice
  appointment_reminder: 1 week before
  appointment_color: Pink
  class: Boxing
  former_class: Yin Yoga
  studio: Lotus Yoga Loft
  class_time: '18:00'
  class_row: Middle row
  weekday_route: Canal Out-and-Back
  weekend_route: Heron Marsh Trail
  running_shoes: Swift 9
  goal_raise: 15
  pharmacy_branch: Linden Corner
  pharmacy_pickup: Drive-thru
  refill_supply: 90
  painkiller: Acetaminophen Caplets
  dose_time: '21:00'
