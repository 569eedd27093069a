// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<7x5xf32>) -> (tensor<7x5xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<-3.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<7x5xf32>
    %1 = stablehlo.compare LT, %arg0, %0, FLOAT : (tensor<7x5xf32>, tensor<7x5xf32>) -> tensor<7x5xi1>
    %cst_0 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<7x5xf32>
    %3 = stablehlo.compare LT, %arg0, %2, FLOAT : (tensor<7x5xf32>, tensor<7x5xf32>) -> tensor<7x5xi1>
    %4 = stablehlo.negate %arg0 : tensor<7x5xf32>
    %5 = stablehlo.multiply %arg0, %arg0 : tensor<7x5xf32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %6 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<7x5xi1>
    %7 = stablehlo.broadcast_in_dim %6, dims = [1, 2] : (tensor<7x5xi1>) -> tensor<1x7x5xi1>
    %8 = stablehlo.broadcast_in_dim %1, dims = [1, 2] : (tensor<7x5xi1>) -> tensor<1x7x5xi1>
    %9 = stablehlo.broadcast_in_dim %3, dims = [1, 2] : (tensor<7x5xi1>) -> tensor<1x7x5xi1>
    %10 = stablehlo.concatenate %7, %8, %9, dim = 0 : (tensor<1x7x5xi1>, tensor<1x7x5xi1>, tensor<1x7x5xi1>) -> tensor<3x7x5xi1>
    %11 = call @argmax(%10) : (tensor<3x7x5xi1>) -> tensor<7x5xi32>
    %cst_1 = stablehlo.constant dense<7.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<7x5xf32>
    %c_2 = stablehlo.constant dense<1> : tensor<i32>
    %13 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<7x5xi32>
    %14 = stablehlo.compare LT, %11, %13, SIGNED : (tensor<7x5xi32>, tensor<7x5xi32>) -> tensor<7x5xi1>
    %c_3 = stablehlo.constant dense<2> : tensor<i32>
    %15 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<7x5xi32>
    %16 = stablehlo.compare LT, %11, %15, SIGNED : (tensor<7x5xi32>, tensor<7x5xi32>) -> tensor<7x5xi1>
    %17 = stablehlo.select %16, %4, %5 : tensor<7x5xi1>, tensor<7x5xf32>
    %18 = stablehlo.select %14, %12, %17 : tensor<7x5xi1>, tensor<7x5xf32>
    return %18 : tensor<7x5xf32>
  }
  func.func private @argmax(%arg0: tensor<3x7x5xi1>) -> tensor<7x5xi32> {
    %0 = stablehlo.iota dim = 0 : tensor<3x7x5xi32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [0] : (tensor<3x7x5xi1>, tensor<3x7x5xi32>, tensor<i1>, tensor<i32>) -> (tensor<7x5xi1>, tensor<7x5xi32>)
     reducer(%arg1: tensor<i1>, %arg3: tensor<i1>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<i1>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<i1>, tensor<i32>
    }
    return %1#1 : tensor<7x5xi32>
  }
}
