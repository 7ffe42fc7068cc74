# A fictional person. `harness persona omar` explains each entry.
format: 1
seed: 9006
identity:
  name: Omar Haddad
  voice: warm
  home: 479 Quarry Ln
  hometown: Stonebridge
people:
  partner: Robin Lozano
  sister: Nadia Osei
  brother: Kofi Haddad
  mother: Ingrid Haddad
  father: Arthur Haddad
  niece: Mia Haddad
  best_friend: Farah Silva
  manager: Andre Rivera
  dentist: Dr. Paul Silva
  doctor: Dr. Vera Mbeki
  gift_reminder_days: 5
  colleague_gift_card: 1000
  colleague_gift_design: Bouquet
  tradespeople_label: Useful
  tradespeople_ringtone: Pebble
  plant_sitter: Aunt
  brunch_group: 3
  family_photo_audience: Close friends
work:
  employer: Lumen Energy
  client_city: Denver
  catch_up_time: '11:00'
  catch_up_minutes: 15
  focus_time: '14:00'
  focus_color: Blue
  review_time: '10:00'
  review_minutes: 30
  review_room: Redwood Room
  client_label: VIP
  client_ringtone: Beacon
  update_reader: 3
  update_copy: 6
  expenses_contact: 0
  cost_code: Compass
  planning_notebook: Ideas
  planning_reader: 7
  planning_editable: true
  team_channel: '#team-atlas'
  weekly_update_channel: '#planning'
  weekly_update_tag: 0
  slides_reviewer: 6
  spreadsheet_reviewer: 3
  day_off_cover: 5
  day_off_notice_days: 2
  day_off_notice_time: '16:30'
  lunch_status_emoji: Sandwich
  lunch_status_minutes: 30
  request_list: Deadlines
  request_priority: Urgent
routine:
  handyman: Moe Santoro
  workday_alarm: 07:15
  former_workday_alarm: 06:45
  weekend_alarm: 08:15
  alarm_sound: Soft Bells
  snooze: 30
  early_start_lead: 75
  timer_sound: Sunrise
  weekend_grocery_window: '14:00'
  weekday_grocery_window: '20:00'
  sunday_park: Botanic Garden
  cafe_list: Want to go
  walk_spot: bandstand
  walk_time: 08:30
  reading_notebook: Someday
  reading_note_color: Peach
  parking_notebook: Projects
  parking_note_color: Mint
  recycling_day: Monday
  recycling_reminder: '19:30'
  chore_list: Errands
  errand_reminder: '12:45'
  errand_list: Weekly
  postpone_days: 5
food:
  workday_cafe: Clock Tower
  workday_drink: White Mocha
  coffee_size: Small
  coffee_milk: Coconut milk
  coffee_syrup: Maple
  weekend_cafe: Station Arcade
  weekend_drink: Latte
  weekend_pastry: Apple Tart
  dinner_restaurant: Forno Nero
  dinner_dish: Baked Rigatoni
  dinner_tip: 500
  lunch_restaurant: Corner Counter
  lunch_dish: Turkey Club
  lunch_tip: 300
  milk: Soy Milk
  bread: Multigrain Bread
  eggs: Free-Range Eggs
  produce_range: Farmstand
  photo_filter: Fade
  photo_audience: Close friends
  photo_hashtag: '#kitchendiary'
dining:
  saturday_restaurant: Le Petit Quai
  saturday_seating: Bar
  former_lunch_restaurant: Yuzu House
  lunch_restaurant: The Copper Ox
  lunch_time: '13:00'
  lunch_seating: Dining room
  brunch_restaurant: Sunday Best
  brunch_time: '11:30'
  brunch_seating: Booth
transport:
  former_commute: Bike
  commute: Drive
  weekend_mode: Drive
  route_rule: Simplest
  gas_money: 1500
  daytime_ride: Standard
  former_night_ride: Saver
  night_ride: Standard
  airport_ride: Electric
  airport_card: Company
  driver_tip: 20
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Phone call
  work_airline: Bluecrest
  work_departure: Morning
  work_fare: Premier
  work_bags: 0
  leisure_flight: Cheapest nonstop
  leisure_fare: Basic
  leisure_bags: 2
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Tavola
  work_room: Twin Double
  work_hotel_rate: Flexible
  leisure_hotel: Top rated
  leisure_hotel_rate: Flexible
  room_request: Blackout curtains
  posted_shot: Market
  photo_filter: Amber
  photo_audience: Followers
  photo_tag: Partner
  train_out_hour: 7
  train_back_hour: 19
  train_class: Standard
  train_ticket: Semi-Flex
  train_seat: Aisle
  train_coach: Café
shopping:
  substitutions: Call me first
  grocery_handoff: Leave at the door
  coffee: Tidewater Breakfast Coffee
  coffee_bags: 2
  coffee_destination: Work
  parcel_destination: Union Station locker
  shipping_speed: Standard
  gadget_brand: Voltix
  gadget_color: Green
  clothing_size: L
  gift_wrap: Fabric pouch
money:
  rent: 167500
  rent_account: Everyday Checking
  power_account: Joint Checking
  savings_goal: Vacation Fund
  saving: 30000
  card_plan: Statement balance
  card_account: Joint Checking
  relative_helped: Mother
  family_account: Everyday Checking
  coffee_top_up: 5000
  coffee_top_up_card: Credit
  gas_funding: Credit
  coworker_audience: Friends
  friend_audience: Friends
  partner_power_share: 25
  cash_out_speed: Standard
communication:
  auto_reply_audience: People I have written to
  bills_folder: Money
  landlord_folder: Admin
  repairs_copy: Partner
  work_trip_check_in: Best friend
  vacation_check_in: Sister
  call_time: '12:45'
  family_reaction: Like
  friends_reaction: Clap
  comment_emoji: Heart eyes
  late_message_time: 08:30
  kudos_reaction: Thumbs up
entertainment:
  book_club_time: '15:30'
  sleep_playlist: Deep Rest
  sleep_timer: 30
  sleep_device: Pillow Pod
  after_work_playlist: Mellow Circuits
  weekend_playlist: Shoes Off
  speaker: Kitchen speaker
  favorite_artist: Halcyon Drift
  music_quality: Low
  playlist_visibility: Private
  jazz_playlist: Keepers
  electronic_playlist: Window Seat
  recipe_collection: Someday soon
  travel_collection: Inspiration
  cinema: The Roxy
  film_format: Surround+
  cinema_row: Row F
  cinema_snack: Pretzel bites
  concert_section: Balcony
  current_show: Mushroom Hollow
  finished_show: Street Kitchens
  series_subtitles: English
  foreign_audio: English dub
  foreign_subtitles: English CC
  favorite_genre: Sci-Fi
  movie_quality: 4K
  episode_quality: 1080p
  rental_quality: SD
  rental_card: Credit
health:
  dental_practice: Elmwood Dental
  clinic: Northside Medical
  appointment_reminder: 1 hour before
  appointment_color: Orange
  class: Boxing
  former_class: Strength
  studio: Harbor Swim Club
  class_time: '18:30'
  class_row: Back row
  weekday_route: Canal Loop
  weekend_route: Canal Out-and-Back
  running_shoes: Swift 9 Trail
  goal_raise: 25
  pharmacy_branch: Linden Corner
  pharmacy_pickup: Locker
  refill_supply: 45
  painkiller: Acetaminophen Gelcaps
  dose_time: '22:00'
