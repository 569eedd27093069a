// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x5xi32>) -> (tensor<i32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %0:4 = stablehlo.while(%iterArg = %arg0, %iterArg_2 = %c_1, %iterArg_3 = %c, %iterArg_4 = %c_0) : tensor<5x5xi32>, tensor<i32>, tensor<i32>, tensor<i32>
    cond {
      %c_5 = stablehlo.constant dense<5> : tensor<i32>
      %1 = stablehlo.compare LT, %iterArg_2, %c_5, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %1 : tensor<i1>
    } do {
      %1:2 = func.call @closed_call(%iterArg, %iterArg_3, %iterArg_4) : (tensor<5x5xi32>, tensor<i32>, tensor<i32>) -> (tensor<i32>, tensor<i32>)
      %c_5 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.add %iterArg_2, %c_5 : tensor<i32>
      stablehlo.return %iterArg, %2, %1#0, %1#1 : tensor<5x5xi32>, tensor<i32>, tensor<i32>, tensor<i32>
    }
    return %0#3 : tensor<i32>
  }
  func.func private @closed_call(%arg0: tensor<5x5xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg1, %c : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:5 = stablehlo.while(%iterArg = %arg1, %iterArg_1 = %arg0, %iterArg_2 = %c_0, %iterArg_3 = %arg1, %iterArg_4 = %arg2) : tensor<i32>, tensor<5x5xi32>, tensor<i32>, tensor<i32>, tensor<i32>
    cond {
      %2 = stablehlo.compare LT, %iterArg_2, %iterArg_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %2 : tensor<i1>
    } do {
      %c_5 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.add %iterArg_2, %c_5 : tensor<i32>
      %3 = stablehlo.convert %iterArg : tensor<i32>
      %4 = stablehlo.convert %iterArg_2 : tensor<i32>
      %c_6 = stablehlo.constant dense<0> : tensor<i32>
      %5 = stablehlo.compare LT, %3, %c_6, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %c_7 = stablehlo.constant dense<5> : tensor<i32>
      %6 = stablehlo.add %3, %c_7 : tensor<i32>
      %7 = stablehlo.select %5, %6, %3 : tensor<i1>, tensor<i32>
      %c_8 = stablehlo.constant dense<0> : tensor<i32>
      %8 = stablehlo.compare LT, %4, %c_8, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %c_9 = stablehlo.constant dense<5> : tensor<i32>
      %9 = stablehlo.add %4, %c_9 : tensor<i32>
      %10 = stablehlo.select %8, %9, %4 : tensor<i1>, tensor<i32>
      %11 = stablehlo.dynamic_slice %iterArg_1, %7, %10, sizes = [1, 1] : (tensor<5x5xi32>, tensor<i32>, tensor<i32>) -> tensor<1x1xi32>
      %12 = stablehlo.reshape %11 : (tensor<1x1xi32>) -> tensor<i32>
      %13 = stablehlo.add %iterArg_4, %12 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_1, %2, %iterArg_3, %13 : tensor<i32>, tensor<5x5xi32>, tensor<i32>, tensor<i32>, tensor<i32>
    }
    return %0, %1#4 : tensor<i32>, tensor<i32>
  }
}
