// input n: whole 0 4
// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xi32>, %arg1: tensor<5x2xf32>) -> (tensor<5x2xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5xi32>
    %1:3 = stablehlo.while(%iterArg = %0, %iterArg_0 = %arg0, %iterArg_1 = %arg1) : tensor<5xi32>, tensor<5xi32>, tensor<5x2xf32>
    cond {
      %2 = stablehlo.compare LT, %iterArg, %iterArg_0, SIGNED : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
      %c_2 = stablehlo.constant dense<false> : tensor<i1>
      %3 = stablehlo.reduce(%2 init: %c_2) applies stablehlo.or across dimensions = [0] : (tensor<5xi1>, tensor<i1>) -> tensor<i1>
      stablehlo.return %3 : tensor<i1>
    } do {
      %c_2 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<5xi32>
      %3 = stablehlo.add %iterArg, %2 : tensor<5xi32>
      %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5x2xf32>
      %5 = stablehlo.multiply %4, %iterArg_1 : tensor<5x2xf32>
      %6 = stablehlo.convert %iterArg : (tensor<5xi32>) -> tensor<5xf32>
      %7 = stablehlo.broadcast_in_dim %6, dims = [0] : (tensor<5xf32>) -> tensor<5x1xf32>
      %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<5x1xf32>) -> tensor<5x2xf32>
      %9 = stablehlo.add %5, %8 : tensor<5x2xf32>
      %10 = stablehlo.compare LT, %iterArg, %iterArg_0, SIGNED : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
      %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<5xi1>) -> tensor<5xi1>
      %12 = stablehlo.select %11, %3, %iterArg : tensor<5xi1>, tensor<5xi32>
      %13 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<5xi1>) -> tensor<5xi1>
      %14 = stablehlo.select %13, %iterArg_0, %iterArg_0 : tensor<5xi1>, tensor<5xi32>
      %15 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<5xi1>) -> tensor<5x2xi1>
      %16 = stablehlo.select %15, %9, %iterArg_1 : tensor<5x2xi1>, tensor<5x2xf32>
      stablehlo.return %12, %14, %16 : tensor<5xi32>, tensor<5xi32>, tensor<5x2xf32>
    }
    return %1#2 : tensor<5x2xf32>
  }
}
