// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5xf32>) -> (tensor<5x5xf32> {jax.result_info = "result[0]"}, tensor<5x5xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<5x5xi32>
    %1 = stablehlo.iota dim = 1 : tensor<5x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5x5xi32>
    %3 = stablehlo.add %0, %2 : tensor<5x5xi32>
    %4 = stablehlo.compare EQ, %3, %1, SIGNED : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %5 = stablehlo.convert %4 : (tensor<5x5xi1>) -> tensor<5x5xf32>
    %6 = stablehlo.slice %5 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %7 = stablehlo.convert %6 : tensor<5x5xf32>
    %8 = stablehlo.reverse %arg0, dims = [0] : tensor<5xf32>
    %9 = stablehlo.reverse %7, dims = [1] : tensor<5x5xf32>
    %10 = stablehlo.multiply %arg0, %8 : tensor<5xf32>
    %11 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<1x5xf32>) -> tensor<5x5xf32>
    %13 = stablehlo.multiply %7, %12 : tensor<5x5xf32>
    %14 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x5xf32>) -> tensor<5x5xf32>
    %16 = stablehlo.multiply %15, %9 : tensor<5x5xf32>
    %17 = stablehlo.add %13, %16 : tensor<5x5xf32>
    %18 = stablehlo.transpose %17, dims = [1, 0] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %19 = stablehlo.slice %18 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %20 = stablehlo.reverse %arg0, dims = [0] : tensor<5xf32>
    %21 = stablehlo.multiply %arg0, %20 : tensor<5xf32>
    %22 = stablehlo.iota dim = 0 : tensor<5x5xi32>
    %23 = stablehlo.iota dim = 1 : tensor<5x5xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<5x5xi32>
    %25 = stablehlo.add %22, %24 : tensor<5x5xi32>
    %26 = stablehlo.compare EQ, %25, %23, SIGNED : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi1>
    %27 = stablehlo.convert %26 : (tensor<5x5xi1>) -> tensor<5x5xf32>
    %28 = stablehlo.slice %27 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    %29 = stablehlo.convert %28 : tensor<5x5xf32>
    %30 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 1] : (tensor<1x5xf32>) -> tensor<5x5xf32>
    %32 = stablehlo.multiply %31, %29 : tensor<5x5xf32>
    %33 = stablehlo.broadcast_in_dim %20, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<1x5xf32>) -> tensor<5x5xf32>
    %35 = stablehlo.multiply %29, %34 : tensor<5x5xf32>
    %36 = stablehlo.reverse %32, dims = [1] : tensor<5x5xf32>
    %37 = stablehlo.add %35, %36 : tensor<5x5xf32>
    %38 = stablehlo.slice %37 [0:5, 0:5] : (tensor<5x5xf32>) -> tensor<5x5xf32>
    return %19, %38 : tensor<5x5xf32>, tensor<5x5xf32>
  }
}
